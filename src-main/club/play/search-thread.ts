import { searchJobs } from './search-jobs'
import { serve } from '../../threads/serve'

serve(searchJobs)
